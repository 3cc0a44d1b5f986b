import {parseProgress} from '../study/progress/parse-progress.js';
import {noProgress, type Progress} from '../study/progress/progress.js';
import {wrongField} from './fields.js';
import type {Format} from './shared-file.js';

const version: number = 2;

export const progressFormat: Format<Progress> = {
	subject: 'Lessons and puzzles',
	version,
	empty: noProgress,
	parse(document) {
		if (document.version !== 1 && document.version !== version) return wrongField('version');
		const parsed = parseProgress(document);
		return parsed.ok ? parsed : wrongField(parsed.reason);
	},
};
