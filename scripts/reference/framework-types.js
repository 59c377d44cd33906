// Types for JSX and for Vue's templates, written from the manifest.

const camelCase = name => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** The props of one element. `listenerFor` gives a framework's name for an event's listener. */
function propsOf({ name, attributes, members, events }, listenerFor) {
  const settable = members.filter(member => member.kind === 'field' && !member.readonly);
  const typeOf = field => {
    const isNumber = /\bnumber\b|PegLevel|Zoom/.test(field.type.text) && field.attribute;
    const asText = isNumber ? ' | `${number}`' : field.name === 'keys' ? ' | string' : '';
    return `${name}['${field.name}']${asText}`;
  };
  const fields = new Map(settable.map(field => [field.name, field]));
  for (const attribute of attributes) fields.set(attribute.name, fields.get(attribute.fieldName));
  const line = (key, type, { description }) => `  /** ${description} */\n  '${key}'?: ${type};\n`;
  return `export interface ${name}Props {\n${[
    ...[...fields].map(([key, field]) => line(key, typeOf(field), field)),
    ...events.map(event =>
      line(
        listenerFor(event.name),
        `(event: ${event.type.text.replace('GameEventMap', `$&<${name}['record']>`)}) => unknown`,
        event,
      ),
    ),
  ].join('')}}\n`;
}

function typesOf({ modules }, listenerFor) {
  const elements = modules.map(({ path, declarations: [element] }) => ({
    ...element,
    path: path.replace('dist', '.'),
  }));
  const imports = elements.map(
    ({ name, path }) =>
      `import type { ${{ MineBoard: 'GameEventMap, ', MineDrill: 'DrillEventMap, ' }[name] ?? ''}${name} } from '${path}';\n`,
  );
  return { elements, head: [imports.join(''), ...elements.map(element => propsOf(element, listenerFor))].join('\n') };
}

export function jsxTypes(manifest) {
  const { elements, head } = typesOf(manifest, event => `on${event}`);
  const tags = elements.map(
    ({ name, tagName }) => `      '${tagName}': DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${name}Props;\n`,
  );
  return `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${head}
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${tags.join('')}    }
  }
}
`;
}

export function vueTypes(manifest) {
  const { elements, head } = typesOf(manifest, event => camelCase(`on-${event}`));
  const tags = elements.map(
    ({ name, tagName }) =>
      `    '${tagName}': new () => ${name} & { $props: HTMLAttributes & PublicProps & ${name}Props };\n`,
  );
  return `import type { HTMLAttributes, PublicProps } from 'vue';
${head}
declare module 'vue' {
  interface GlobalComponents {
${tags.join('')}  }
}
`;
}
