title: '{section} · Wordlight'
menu: Sections
skip: Skip to the content
