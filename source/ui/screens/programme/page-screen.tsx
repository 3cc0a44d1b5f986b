import type {ReactElement} from 'react';
import type {Remark} from '../../../coach/remark.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {aboutMarks} from '../../kit/coach/words.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {type LessonControls, lessonKeys} from '../lesson/keys.js';
import {hasMoreToRead, hintsBeside} from '../trial/reading.js';

type PageProps = LessonControls & {
	readonly title: string;
	readonly page: Remark;
	readonly note: string;
};

export function PageScreen({title, page, note, ...controls}: PageProps): ReactElement {
	const {theme} = useView();
	const shown = useRemark(page);
	const coach = useCoachLayout(page.board.rules, {title, text: page.text, note});
	// Going on never skips words that a small window has not yet shown.
	const next = hasMoreToRead(coach) ? (): void => coach.keys[0]?.run('j') : controls.next;
	const keys = useKeys([...bind(lessonKeys, {...controls, next}), ...shown.keys, ...coach.keys], {
		about: () => ({paragraphs: [aboutMarks(theme, page.board.rules)]}),
	});
	return (
		<CoachStage
			coach={coach}
			keys={hintsBeside(coach, keys)}
			board={shown.board ?? {game: page.board}}
		/>
	);
}
