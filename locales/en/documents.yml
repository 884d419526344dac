# Why a file or a paper could not be added to the user's own writing.
empty: The file is empty.
other-kind: This kind of file cannot be read. Save it as PDF, docx, odt or text.
other-archive: It is an archive, but no Word or OpenDocument text.
not-utf-8: It is not text in UTF-8. Save it in that encoding, and add it again.
damaged: The file is damaged, or locked with a password.
scan: The PDF has no text to read. It may be a scan.
too-long: It holds too much text for one document.
not-dblp: The server's answer is not DBLP's. Try again later, or try a mirror.
host:
  login: '{host} wants a login.'
  error: '{host} answered with error {status}.'
  busy: '{host} has had too many requests. Try again later.'
  busy-for:
    {
      1: '{host} has had too many requests. Try again in {count} second.',
      n: '{host} has had too many requests. Try again in {count} seconds.',
    }
  slow: '{host} took more than {seconds} seconds.'
  unreachable: '{host} could not be reached.'
  no-pdf: '{host} offers no PDF of it.'
