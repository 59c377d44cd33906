export interface DrillEventMap {
  /** The player answered, or asked to be shown. `index` counts from 0. */
  'drill-answer': CustomEvent<{ index: number; count: number; isRight: boolean }>;
  /** The last exercise was answered. `right` is how many were right. */
  'drill-end': CustomEvent<{ count: number; right: number }>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends DrillEventMap {}
}
