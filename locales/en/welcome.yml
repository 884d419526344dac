title: Welcome to Wordlight
lead: It marks the words that you probably do not know, on any page or PDF. Everything stays on this computer.
hover:
  action: Rest the pointer
  mark: marked
  hint: '{action} on a {mark} word to read its meaning.'
know:
  action: Click a marked word
  hint: '{action} if you know it. Its mark goes, everywhere.'
learn:
  action: Click any other word
  mark: learning
  hint: '{action} to start {mark} it.'
done:
  title: That is all the set-up
  read: Open an article or a PDF and read. The Wordlight button shows how hard a text is for you, and which bookmark to read next.
  pin: It is under the puzzle piece in the toolbar, where you can pin it.
  more: Shortcuts and styles are in the {settings}. See also {privacy}.
  privacy: what is stored and sent
