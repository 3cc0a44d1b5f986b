// Which lesson, and which puzzles, teach what the coach has named.
import type {WinKind} from '../../coach/ending.js';
import type {ReasonKind} from '../../coach/reason.js';
import type {Topic} from '../puzzles/topics.js';
import type {LessonId} from './lesson.js';

type Kind = ReasonKind | WinKind;

/** A lesson that has puzzles of its own. */
type Practised = LessonId & Topic;

const lessonsByKind: Readonly<Partial<Record<Kind, Practised>>> = {
	'missed-win': 'threats',
	'missed-block': 'threats',
	'under-threat': 'under-threat',
	'spoilt-threat': 'under-threat',
	'double-threat': 'double-threat',
	'stacked-threats': 'stacked-threats',
	zugzwang: 'zugzwang',
};

/** Any other proof wins by threats or by following up. So, in the end, does most that is deep. */
export function lessonIdFor(kind: Kind): Practised {
	const isAboutRows = kind === 'deep' || kind.endsWith('follow-up');
	return lessonsByKind[kind] ?? (isAboutRows ? 'follow-up' : 'sequence');
}

/** Someone who allowed a run of threats needs to practise stopping one. */
export function topicFor(kind: Kind): Topic {
	const id = lessonIdFor(kind);
	if (id === 'sequence' && kind.startsWith('allowed-')) return 'defence';
	return id;
}
