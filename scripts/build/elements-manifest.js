import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const TAGS = ['mine-board', 'peg-board'];
const FILES = ['shared/game-element', 'shared/board-element', ...TAGS.map(tag => `${tag}/${tag}`)].map(
  name => `src/elements/${name}.ts`,
);
const LIT_HOOKS = ['requestUpdate', 'disconnectedCallback'];

/** The Custom Elements Manifest, cut down to what a page may use and pointed at the package's entries. */
export function elementsManifest() {
  const modules = FILES.map(file =>
    ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
  );
  const analysed = create({ modules, plugins: litPlugin() });
  const classes = analysed.modules.flatMap(module => module.declarations);
  const internal = new Set(
    modules.flatMap(({ text }) =>
      [...text.matchAll(/@internal[^/]*\/\s*(?:(?:protected|override|abstract|declare|async|get)\s+)*(\w+)/g)].map(
        match => match[1],
      ),
    ),
  );
  const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
    privacy === 'public' && !isStatic && !name.startsWith('#') && !internal.has(name) && !LIT_HOOKS.includes(name);
  const moduleOf = tag => {
    const found = classes.find(declaration => declaration.tagName === tag);
    const path = `dist/lib/elements/${tag}/index.js`;
    const own = item => ({ ...item, inheritedFrom: undefined });
    const declaration = {
      ...found,
      superclass: { name: 'LitElement', package: 'lit' },
      members: found.members.filter(isPublic).map(own),
      // The analyzer takes the variable in a dispatch for the name of an event.
      events: found.events.filter(event => event.description).map(own),
      attributes: found.attributes.map(own),
    };
    const reference = { name: found.name, module: path };
    const exports = [
      { kind: 'js', name: found.name, declaration: reference },
      { kind: 'custom-element-definition', name: tag, declaration: reference },
    ];
    return { kind: 'javascript-module', path, declarations: [declaration], exports };
  };
  return { schemaVersion: analysed.schemaVersion, modules: TAGS.map(moduleOf) };
}
