open-link: Open in Wordlight
no-voice: This device has no {language} voice. You can add one in the system’s speech settings.
not-downloaded: The browser did not save the file ({cause}).
no-access: The browser does not let Wordlight read the sites that you visit, so it cannot mark them.
allow: Allow on all sites
