const named = ({ name, description }) => ({ name, description });

function describeOption({ name, description, type, defaultValue }) {
  return { name, description, type: { text: type }, default: JSON.stringify(defaultValue) };
}

function describeMember({ parameters, type, ...member }) {
  if (!parameters) return { kind: 'field', ...named(member), type: { text: type }, readonly: true };
  return {
    kind: 'method',
    ...named(member),
    parameters: parameters.map(({ name, type }) => ({ name, type: { text: type } })),
    return: { type: { text: type } },
  };
}

function moduleOf({
  tag,
  className,
  description,
  options,
  members,
  events,
  eventMap = 'GameEventMap',
  parts,
  slots,
  cssProperties,
}) {
  const path = `dist/lib/elements/${tag}/index.js`;
  const declaration = {
    kind: 'class',
    name: className,
    description,
    customElement: true,
    tagName: tag,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: options
      .filter(option => option.attribute)
      .map(option => ({ ...describeOption(option), name: option.attribute, fieldName: option.name })),
    members: [
      ...options.map(option => ({
        kind: 'field',
        ...describeOption(option),
        attribute: option.attribute,
        reflects: option.reflect,
      })),
      ...members.map(describeMember),
    ],
    events: events.map(event => ({ ...named(event), type: { text: `${eventMap}['${event.name}']` } })),
    slots,
    cssParts: parts.map(named),
    cssProperties: cssProperties.map(named),
  };
  const reference = { name: className, module: path };
  const exports = [
    { kind: 'js', name: className, declaration: reference },
    { kind: 'custom-element-definition', name: tag, declaration: reference },
  ];
  return { kind: 'javascript-module', path, declarations: [declaration], exports };
}

/** The Custom Elements Manifest of the described elements. */
export const manifestOf = elements => ({ schemaVersion: '1.0.0', modules: elements.map(moduleOf) });
