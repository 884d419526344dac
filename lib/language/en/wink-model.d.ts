// The parts of wink's model, which come without types.
declare module 'wink-eng-lite-web-model/dist/load-pos-model.js';
declare module 'wink-eng-lite-web-model/dist/feature.js';
declare module 'wink-eng-lite-web-model/dist/lemmatize.js';
