export const en = {
  level: (level: number) => `Level ${level}`,
};
