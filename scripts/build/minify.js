import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';

/** A Vite plugin that shrinks Lit's `css` and `html` templates, which a JavaScript minifier must leave alone. */
export const minifyTemplates = () => ({
  ...minifyHtmlLiterals({
    include: /\/src\/.*\.ts$/,
    failOnError: true,
    // A space between two inline elements is part of the text, as a screen reader and `textContent` give it.
    options: { minifyOptions: { conservativeCollapse: true } },
  }),
  apply: 'build',
});
