import { transform } from 'lightningcss';
import ts from 'typescript';

/** The pieces of literal text in a template, as ranges of the source. */
function textRanges(template) {
  const pieces = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map(span => span.literal)]
    : [template];
  return pieces.map(piece => [piece.getStart(), piece.getEnd()]);
}

function minifyCss(literal, filename) {
  return `\`${transform({ filename, code: Buffer.from(literal.slice(1, -1)), minify: true }).code}\``;
}

/** A line break before a div or the end of a tag is only layout; any other stays as a space. */
const minifyHtml = text => text.replace(/\s*\n\s*(?=\/?>|<\/?div)/g, '').replace(/\s*\n\s*/g, ' ');

/** A Vite plugin that shrinks Lit's `css` and `html` templates, which a JavaScript minifier must leave alone. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!/\/src\/.*\.ts$/.test(id) || !/(css|html|svg)`/.test(code)) return null;
      const edits = [];
      const visit = node => {
        const tag = ts.isTaggedTemplateExpression(node) && node.tag.getText();
        for (const [start, end] of ['css', 'html', 'svg'].includes(tag) ? textRanges(node.template) : []) {
          const text = code.slice(start, end);
          const wholeCss = tag === 'css' && !ts.isTemplateExpression(node.template);
          edits.push([start, end, wholeCss ? minifyCss(text, id) : minifyHtml(text)]);
        }
        ts.forEachChild(node, visit);
      };
      visit(ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true));
      edits.sort((a, b) => b[0] - a[0]);
      return {
        code: edits.reduce((text, [start, end, small]) => text.slice(0, start) + small + text.slice(end), code),
        map: null,
      };
    },
  };
}
