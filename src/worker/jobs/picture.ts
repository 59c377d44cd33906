import { scanPicture } from '../../picture/read.js';

export const JOBS = { scanPicture };
