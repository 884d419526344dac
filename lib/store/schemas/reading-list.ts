/** Only `readMarks` holds what the user did. The rest is measured from their bookmarks, and can be measured again. */
export const readingListStores = {
  textBuckets: 'bucket',
  termPages: '[language+page]',
  readMarks: 'url, read',
  fetchJobs: 'url',
};
