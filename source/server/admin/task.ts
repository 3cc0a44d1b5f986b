// What the host can ask of a database. A running server does it itself, so only one process ever writes.
import type {Result} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';

export type Task =
	| {readonly kind: 'status' | 'people' | 'league-end' | 'unsaved'}
	| {readonly kind: 'remove' | 'allow' | 'link' | 'unlink' | 'backed-up'; readonly subject: string}
	| {
			readonly kind: 'league-start';
			readonly title: string;
			readonly names: readonly string[];
			readonly rules: Rules;
	  };

/** What only a running server knows. */
export type Running = {readonly unsaved: string | undefined; readonly rejectedCount: number};

/** A refusal is a message. */
export type Done = Result<{readonly text: string; readonly needsHost?: boolean}, string>;
