import {columnCount, rowCount} from '../../rules/board.js';
import {accept, type Result, refuse} from '../../rules/result.js';

/** Numbers count from 0 here. `column` and `row` ask what is there. */
export type SpokenEntry<Keyword extends string> =
	| {readonly kind: 'drop' | 'column' | 'row'; readonly number: number}
	| {readonly kind: 'keyword'; readonly keyword: Keyword};

/** Dictation writes small numbers as words. */
const numberWords: readonly string[] = 'zero one two three four five six seven eight nine'.split(
	' ',
);

function numberOf(word: string | undefined): number | undefined {
	if (word !== undefined && /^\d+$/.test(word)) return Number(word);
	return numberWords.includes(word ?? '') ? numberWords.indexOf(word ?? '') : undefined;
}

function numbered(
	kind: 'drop' | 'column' | 'row',
	number?: number,
): Result<SpokenEntry<never>, string> {
	const [place, most] = kind === 'row' ? ['row', rowCount] : ['column', columnCount];
	if (number === undefined) return refuse(`Which ${place}? Type, for example, ${place} 1.`);
	if (number < 1 || number > most)
		return refuse(`There is no such ${place}. They go from 1 to ${most}.`);
	return accept({kind, number: number - 1});
}

/** All of a line is understood or none is, so that a stray sentence never drops a disc. */
export function readEntries<Keyword extends string>(
	line: string,
	keywords: readonly Keyword[],
): Result<SpokenEntry<Keyword>[], string> {
	const text = line
		.normalize('NFKC')
		.toLowerCase()
		.replace(/[.!]\s*$/, '');
	const words = text
		.replace(/^(column|row)(?=\d)/, '$1 ')
		.split(/\s+|,\s/)
		.filter(Boolean);
	const entries: SpokenEntry<Keyword>[] = [];
	for (let word = words.shift(); word !== undefined; word = words.shift()) {
		const phrase = keywords.find(each => each === `${word} ${words[0]}`);
		const keyword = phrase ?? keywords.find(each => each === word);
		if (phrase) words.shift();
		if (keyword) {
			entries.push({kind: 'keyword', keyword});
			continue;
		}

		const kind = word === 'column' || word === 'row' ? word : 'drop';
		const number = numberOf(kind === 'drop' ? word : words.shift());
		if (kind === 'drop' && number === undefined)
			return refuse('That was not understood. Type help for the choices.');
		const entry = numbered(kind, number);
		if (!entry.ok) return entry;
		entries.push(entry.value);
	}

	return accept(entries);
}
