import {type ReactElement, useState} from 'react';
import type {Remark} from '../../../coach/remark.js';
import type {PagesTask} from '../../../study/programme.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {aboutMarks} from '../../kit/coach/words.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {hasMoreToRead, hintsBeside} from '../trial/reading.js';
import {pageKeys} from './keys.js';
import {useBack} from './use-back.js';

type Props = {readonly task: PagesTask; readonly onDone: () => void};

export function PagesScreen({task: {title, pages}, onDone}: Props): ReactElement {
	const [read, setRead] = useState(0);
	const page = pages[read] as Remark;
	const {warning} = useNews();
	const {theme} = useView();
	const shown = useRemark(page);
	const note = `Page ${read + 1} of ${pages.length}`;
	const coach = useCoachLayout(page.board.rules, {title, text: warning ?? page.text, note});
	const turn = read + 1 < pages.length ? (): void => setRead(read + 1) : onDone;
	// Going on never skips words that a small window has not yet shown.
	const next = hasMoreToRead(coach) ? (): void => coach.keys[0]?.run('j') : turn;
	const back = read > 0 ? (): void => setRead(read - 1) : undefined;
	const keys = useKeys([...bind(pageKeys, {next, back}), ...shown.keys, ...coach.keys], {
		about: () => ({paragraphs: [aboutMarks(theme, page.board.rules)]}),
		onBack: useBack(),
		occasion: read,
	});
	return (
		<CoachStage
			coach={coach}
			keys={hintsBeside(coach, keys)}
			board={shown.board ?? {game: page.board}}
		/>
	);
}
