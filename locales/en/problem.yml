# Why a text has no density.
no-text: No readable text.
too-short: Too little text to measure (under {words} words).
too-long: Too long to measure (over {characters} characters).
pdf-elsewhere: This PDF is in the browser's own viewer.
other-language: In {language}, which you are not learning.
unknown-language: Not in a language that you are learning.
closed-page: The browser does not let extensions read this page.
unreachable: The site could not be reached.
too-slow: The site took more than {seconds} seconds.
too-large: It is larger than {megabytes} MB.
login: The site wants a login.
too-many-requests: The site asked for fewer requests. Try again later.
gone: The page is gone (error {status}).
http-error: The site answered with error {status}.
redirected: It leads on to another address, which was not followed.
not-a-text: It is neither a page nor a PDF.
locked-pdf: The PDF needs a password.
damaged-pdf: The PDF is damaged.
interrupted: Measuring it was cut short several times.
