import {doubledTime} from '../runtime/doubled.js';

/** Milliseconds after a last move for which Enter is more likely meant for the board. */
export const menuGuard: number = doubledTime.key;
