export const PICTURES = { square: [''], hex: [''], cross: [''], knight: [''] };
