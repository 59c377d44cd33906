import type { PropertyDeclaration, PropertyDeclarations } from 'lit';
import { numeric } from '../../core/checks.js';
import { messageOf } from '../../core/errors.js';
import { attributeOf, defaultValues, type Option, type OptionTable, type Values } from '../../page/options.js';
import type { Emit, OptionDetail } from './events.js';

/** Lit's own number converter turns "ten" into NaN, which leaves nothing for the error to name. */
const CONVERTERS = { switch: { type: Boolean }, number: { converter: { fromAttribute: numeric } }, text: {}, data: {} };

function declare(name: string, option: Option): PropertyDeclaration {
  const { type, defaultValue, reflect, computed } = option;
  const useDefault = Boolean(!computed && type !== 'switch' && defaultValue !== undefined);
  return {
    ...CONVERTERS[type],
    attribute: attributeOf(name, option) ?? false,
    reflect,
    useDefault,
    noAccessor: computed,
  };
}

/** Lit's `properties` for a table of options. */
export const propertiesOf = (table: OptionTable): PropertyDeclarations =>
  Object.fromEntries(Object.entries(table).map(([name, option]) => [name, declare(name, option)]));

/** The value that each property starts with. */
export const startingValues = (table: OptionTable): object =>
  defaultValues(
    Object.fromEntries(
      Object.entries(table).filter(([, { computed, defaultValue }]) => !computed && defaultValue !== undefined),
    ),
  );

/** Runs a check. If it throws, the fault is reported and there is no result. */
export type Attempt = <T>(check: () => T) => T | undefined;

interface OptionsOwner<Table extends OptionTable> {
  emit: Emit;
  /** Checks options that depend on each other, and gives the values to use where they clash. */
  reconcile?(values: Values<Table>, attempt: Attempt): Partial<Values<Table>>;
  afterOptions(attempt: Attempt): void;
}

/** Checks an element's properties against its table, once for all the changes made in one go. */
export class OptionsController<Table extends OptionTable> {
  #properties: Record<string, unknown>;
  #table: Table;
  #owner: OptionsOwner<Table>;
  #values: Values<Table>;
  #problems: unknown[] = [];
  #stale = true;

  constructor(properties: object, table: Table, owner: OptionsOwner<Table>) {
    this.#properties = properties as Record<string, unknown>;
    this.#table = table;
    this.#owner = owner;
    this.#values = defaultValues(table);
  }

  /** An unset or bad option has its usual value here. Those that start a game are not kept up to date. */
  get values(): Readonly<Values<Table>> {
    return this.#values;
  }

  /** The faults of the properties as they stand. */
  get problems(): readonly unknown[] {
    return this.#problems;
  }

  /** Changes options for the player, and tells the host. */
  change(changes: Partial<Values<Table>>): void {
    for (const [name, value] of Object.entries(changes)) {
      if (this.#properties[name] === value) continue;
      this.#properties[name] = value;
      this.#owner.emit('option-change', { name, value } as OptionDetail);
    }
  }

  markStale(): void {
    this.#stale = true;
  }

  /** Takes in the properties, if any has changed. */
  apply(): void {
    if (!this.#stale) return;
    this.#stale = false;
    const known = this.#problems.map(messageOf);
    const problems: unknown[] = (this.#problems = []);
    const attempt: Attempt = check => {
      try {
        return check();
      } catch (error) {
        problems.push(error);
        return undefined;
      }
    };
    const values = this.#read(attempt);
    this.#values = { ...values, ...this.#owner.reconcile?.(values, attempt) };
    this.#owner.afterOptions(attempt);
    for (const message of problems.map(messageOf))
      if (!known.includes(message)) this.#owner.emit('game-error', { code: 'invalid-attribute', message });
  }

  #read(attempt: Attempt): Values<Table> {
    const entries = Object.entries(this.#table).map(([name, option]) => {
      const given = option.startsGame ? undefined : this.#properties[name];
      const checked = given == null ? undefined : attempt(() => option.check(attributeOf(name, option) ?? name, given));
      return [name, checked ?? option.defaultValue];
    });
    return Object.fromEntries(entries);
  }
}
