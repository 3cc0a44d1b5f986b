import {describeExample} from '../coach/best-line.js';
import type {Remark} from '../coach/remark.js';
import type {Voice} from '../coach/voice.js';

/** A remark for someone with no marked board: its numbered discs become a sentence. */
export function remarkInWords({text, board, line = []}: Remark, voice: Voice): string {
	return line.length > 1 ? `${text} ${describeExample(board, line, voice)}` : text;
}
