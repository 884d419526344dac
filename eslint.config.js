import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The folders of lib/. Each imports only from those before it; docs/architecture.md says what they hold. */
const LAYERS = [
  'language',
  'learner',
  'analysis',
  'i18n',
  'sources',
  'explain',
  'exchange',
  'store',
  'platform',
  'service',
  'ui',
  'marking',
  'reader',
];
const PURE = ['language', 'learner', 'analysis'];
const IN_FRONT = ['ui', 'marking', 'reader'];
/** Letters, other than a product's name. */
const WORDING = '[value=/[a-z]{2}/]:not([value=/^\\s*(Wordlight|Anki)\\s*$/])';

function layerRules(layer, position) {
  const patterns = [
    {
      regex: `^(\\.\\./)+(${[...LAYERS.slice(position + 1), 'entrypoints'].join('|')})/`,
      message: 'A layer imports only from the layers before it.',
    },
  ];
  if (PURE.includes(layer)) {
    patterns.push({ regex: '^(wxt|dexie|preact|webextension-polyfill)', message: 'This layer is pure.' });
  }
  if (IN_FRONT.includes(layer)) {
    patterns.push({
      regex: '^(\\.\\./)+(store|service)/',
      allowTypeImports: true,
      message: 'Reach the background through the message table.',
    });
  }
  return {
    files: [`lib/${layer}/**`],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        ...(PURE.includes(layer) ? ['window', 'document', 'chrome', 'indexedDB'] : []),
      ],
    },
  };
}

export default defineConfig(
  globalIgnores(['.output', '.wxt', '.profile', 'public', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{lib,entrypoints,scripts}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['lib/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            `JSXText${WORDING}`,
            `JSXAttribute[name.name=/^(aria-label|title|placeholder|alt|label)$/] > Literal${WORDING}`,
          ].join(),
          message: 'Wording belongs in locales/.',
        },
      ],
    },
  },
  LAYERS.map(layerRules),
);
