import {parseProgress} from '../study/progress/parse-progress.js';
import {noProgress, type Progress} from '../study/progress/progress.js';
import {wrongField} from './fields.js';
import type {Format} from './shared-file.js';

const version: number = 3;

export const progressFormat: Format<Progress> = {
	subject: 'Lessons and puzzles',
	version,
	empty: noProgress,
	parse(document) {
		if (![1, 2, version].includes(document.version as number)) return wrongField('version');
		const parsed = parseProgress(document);
		return parsed.ok ? parsed : wrongField(parsed.reason);
	},
};
