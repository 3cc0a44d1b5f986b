import type {Attempt} from '../../../study/practice/attempt.js';
import {useNavigation} from '../../shell/navigation.js';
import {QuestionScreen} from '../question/question-screen.js';

type Help = 'nudge' | 'answer';

const words = {
	nudge: {title: 'Take a clue?', yes: 'Yes, give me a clue'},
	answer: {title: 'Give up?', yes: 'Yes, show the answer'},
} as const;

/** Gives help at once if it is free, and otherwise asks first: the key may have been a slip. */
export function useHelpQuestion(
	costOf: Attempt['costOfHelp'],
): (help: Help, give: () => void) => void {
	const {open, uncover} = useNavigation();
	return (help, give) => {
		const cost = costOf?.(help);
		if (!cost) return give();
		function onYes(): void {
			uncover();
			give();
		}

		const items = [
			{label: 'No, keep trying', onChoose: uncover},
			{label: words[help].yes, onChoose: onYes},
		];
		open(<QuestionScreen title={words[help].title} passages={[{text: cost}]} items={items} />);
	};
}
