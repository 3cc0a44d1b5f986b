import type {ReadOptions} from '../../notation/reading.js';
import type {Presentation} from '../command-line/shared-flags.js';

export type ReviewOptions = Presentation &
	ReadOptions & {readonly input: string | undefined; readonly json: boolean};
