import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { ignores: ['shell/page/**'], languageOptions: { globals: globals.nodeBuiltin } },
  // Tests and benchmarks hand functions to the browser to run.
  { files: ['shell/page/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['shell/page/**/*worker.js'],
    languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } },
  },
];
