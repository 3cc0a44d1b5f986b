import {type ReactElement, useLayoutEffect, useState} from 'react';
import {freshSnapshot} from '../../../match/match.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useServices} from '../../shell/services.js';
import {useBack} from '../programme/use-back.js';
import {QuestionScreen} from '../question/question-screen.js';
import {newMatchQuestion} from './new-match-question.js';

/** Starts an ordinary match against a level, once the player has agreed to lose any score. */
export function LevelGame({level}: ScreenProps['play']): ReactElement | undefined {
	const {table, archive} = useServices();
	const {replace} = useNavigation();
	const back = useBack();
	function start(): void {
		table.dispatch({type: 'open', snapshot: freshSnapshot({red: 'human', yellow: level})});
		replace('game', {});
	}

	const [question] = useState(() => newMatchQuestion(archive.lastGame(), start, back));
	// biome-ignore lint/correctness/useExhaustiveDependencies: the match starts once.
	useLayoutEffect(() => (question ? undefined : start()), []);
	return question && <QuestionScreen {...question} />;
}
