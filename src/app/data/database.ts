import { Database } from '../../storage/database.js';

export const database = new Database();
