// Reads what the elements offer from their tables and their classes. Values come from running the tables, and types
// and descriptions from the compiler, since comments are not shipped.
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript';
import { ROOT } from '../run.js';

const ELEMENTS = [
  { tag: 'mine-board', className: 'MineBoard', prefix: 'MINE', texts: 'MineTexts' },
  { tag: 'peg-board', className: 'PegBoard', prefix: 'PEG', texts: 'PegTexts' },
];
const CELL_SIZE = {
  name: '--flagstone-cell-size',
  description: 'The distance between cells, or the most between pegs.',
};

const run = path => tsImport(`../../src/${path}.ts`, import.meta.url);

function openCompiler() {
  const { options } = ts.getParsedCommandLineOfConfigFile(`${ROOT}tsconfig.json`, { types: [] }, ts.sys);
  const roots = [
    'page/host-colors',
    ...[...ELEMENTS.map(({ tag }) => tag), 'mine-drill'].map(tag => `elements/${tag}/index`),
  ];
  const program = ts.createProgram(
    [...roots, 'page/lucide.d'].map(path => `${ROOT}src/${path}.ts`),
    options,
  );
  const checker = program.getTypeChecker();
  const exported = (path, name) =>
    checker.tryGetMemberInModuleExports(
      name,
      checker.getSymbolAtLocation(program.getSourceFile(`${ROOT}src/${path}.ts`)),
    );
  const typeOf = symbol =>
    symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
  return {
    exported,
    typeOf,
    fieldsOf: (path, name) => typeOf(exported(path, name)).getProperties(),
    typeText: type => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation),
    commentOn: symbol => ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' '),
    /** The fields of all the members of a union. */
    namesIn: type => [
      ...new Set((type.types?.slice(0, 1) ?? [type]).flatMap(each => each.getProperties().map(({ name }) => name))),
    ],
    argumentsOf: type => checker.getTypeArguments(type),
  };
}

/** The members of the class that are neither inherited from Lit nor options. */
function membersOf(compiler, symbol, table) {
  const { typeOf, typeText, commentOn } = compiler;
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Ambient;
  // An override with a comment of its own does something that a host should know of.
  const isPlumbing = node => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Override && !node.jsDoc;
  const isOwn = ({ name, valueDeclaration: node }) =>
    node?.getSourceFile().fileName.includes('/src/elements/') &&
    !(name in table || name.startsWith('#') || ts.getCombinedModifierFlags(node) & hidden || isPlumbing(node));
  return typeOf(symbol)
    .getProperties()
    .filter(isOwn)
    .map(member => {
      const about = { name: member.name, description: commentOn(member) };
      const [call] = typeOf(member).getCallSignatures();
      if (!call) return { ...about, type: typeText(typeOf(member)) };
      const parameters = call.parameters.map(each => ({ name: each.name, type: typeText(typeOf(each)) }));
      return { ...about, parameters, type: typeText(call.getReturnType()) };
    });
}

const tagsOf = (symbol, tagName) =>
  symbol
    .getJsDocTags()
    .filter(({ name }) => name === tagName)
    .map(({ text }) => /^(\S+) - (.*)/s.exec(ts.displayPartsToString(text)))
    .map(([, name, description]) => ({ name, description }));

async function describeElement(compiler, { tag, className, prefix, texts }) {
  const { exported, fieldsOf, typeOf, typeText, commentOn, namesIn, argumentsOf } = compiler;
  const [
    { attributeOf, defaultValues },
    { SHARED_OPTIONS },
    { SHARED_COMMANDS },
    { boundKeys, keyCap },
    colors,
    options,
    commands,
  ] = await Promise.all(
    ['options', 'shared-options', 'commands', 'key-bindings', 'host-colors', `${tag}/options`, `${tag}/commands`].map(
      name => run(`page/${name}`),
    ),
  );
  const [table, commandTable] = [options[`${prefix}_OPTIONS`], commands[`${prefix}_COMMANDS`]];
  const [symbol, base] = [
    exported(`elements/${tag}/${tag}`, className),
    exported('elements/shared/board-element', 'BoardElement'),
  ];
  const comments = (...tables) =>
    Object.fromEntries(
      tables.flatMap(where => fieldsOf(...where).map(row => [row.name, commentOn(row)])).filter(([, text]) => text),
    );
  const optionComments = comments([`page/${tag}/options`, `${prefix}_OPTIONS`]);
  const commandComments = comments(
    [`page/${tag}/commands`, `${prefix}_COMMANDS`],
    ['page/commands', 'SHARED_COMMANDS'],
  );
  const colorsOf = (name, shared) =>
    Object.entries(comments(['page/host-colors', name])).map(([color, description]) => ({
      name: colors.colorProperty(color),
      description,
      shared,
    }));
  const keys = boundKeys(commandTable, defaultValues(table));
  const baseMembers = membersOf(compiler, base, table).map(({ name }) => name);
  return {
    tag,
    className,
    description: commentOn(symbol),
    options: Object.entries(table).map(([name, option]) => ({
      ...option,
      name,
      defaultValue: name === 'controls' ? options[`DEFAULT_${prefix}_CONTROLS`] : option.defaultValue,
      attribute: attributeOf(name, option),
      type: typeText(typeOf(typeOf(symbol).getProperty(name))),
      description: optionComments[name],
      shared: name in SHARED_OPTIONS,
    })),
    members: membersOf(compiler, symbol, table).map(member => ({
      ...member,
      shared: baseMembers.includes(member.name),
    })),
    commands: Object.entries(commandTable).map(([name, { button }]) => ({
      name,
      keys: keys[name].map(keyCap),
      word: button?.word,
      holdsKeys: button?.holdsKeys,
      description: commandComments[name],
      shared: name in SHARED_COMMANDS,
    })),
    events: fieldsOf('elements/shared/events', 'GameEventMap').map(event => ({
      name: event.name,
      description: commentOn(event),
      fields: namesIn(argumentsOf(typeOf(event))[0]),
    })),
    parts: [...tagsOf(base, 'csspart').map(part => ({ ...part, shared: true })), ...tagsOf(symbol, 'csspart')],
    slots: tagsOf(base, 'slot'),
    cssProperties: [
      { ...CELL_SIZE, shared: true },
      ...colorsOf('SHARED_COLORS', true),
      ...colorsOf('DETAIL_COLORS', true),
      ...colorsOf(`${prefix}_COLORS`, false),
      ...(prefix === 'PEG' ? colorsOf('PEG_DETAIL_COLORS', false) : []),
    ],
    strings: fieldsOf(`elements/${tag}/locales/index`, texts).map(text => {
      const [values] = typeOf(text).getCallSignatures()[0]?.parameters ?? [];
      return { name: text.name, values: values ? namesIn(typeOf(values)) : [] };
    }),
  };
}

/** It is no board, so it has no commands, slots or strings. Its colours are a mine board's. */
async function describeDrill(compiler, { cssProperties }) {
  const { exported, fieldsOf, typeOf, typeText, commentOn, namesIn, argumentsOf } = compiler;
  const [{ attributeOf }, { DRILL_OPTIONS }] = await Promise.all(
    ['page/options', 'elements/mine-drill/options'].map(run),
  );
  const symbol = exported('elements/mine-drill/mine-drill', 'MineDrill');
  return {
    ...{
      tag: 'mine-drill',
      className: 'MineDrill',
      description: commentOn(symbol),
      eventMap: 'DrillEventMap',
      slots: [],
      cssProperties,
    },
    options: fieldsOf('elements/mine-drill/options', 'DRILL_OPTIONS').map(row => ({
      ...DRILL_OPTIONS[row.name],
      name: row.name,
      attribute: attributeOf(row.name, DRILL_OPTIONS[row.name]),
      type: typeText(typeOf(typeOf(symbol).getProperty(row.name))),
      description: commentOn(row),
    })),
    members: membersOf(compiler, symbol, DRILL_OPTIONS),
    events: fieldsOf('elements/mine-drill/events', 'DrillEventMap').map(event => ({
      name: event.name,
      description: commentOn(event),
      fields: namesIn(argumentsOf(typeOf(event))[0]),
    })),
    parts: tagsOf(symbol, 'csspart'),
  };
}

export async function describeElements() {
  const compiler = openCompiler();
  const described = [];
  // One at a time, since the compiler orders a union by which of its members it happened to meet first.
  for (const element of ELEMENTS) described.push(await describeElement(compiler, element));
  return [...described, await describeDrill(compiler, described[0])];
}
