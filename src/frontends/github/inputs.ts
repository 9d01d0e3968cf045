import { getInput, getMultilineInput } from '@actions/core';
import { DEFAULT_CONFIG_PATH } from '../../config/resolved-config.js';
import { CheckError } from '../../core/check-error.js';
import { joinPath } from '../../core/paths.js';
import { FAIL_LEVELS, type FailOn } from '../../core/report.js';

export interface ActionInputs {
  readonly token: string;
  readonly paths: readonly string[] | undefined;
  readonly scope: 'changed' | 'all';
  readonly onlyNew: boolean;
  readonly failOn: FailOn;
  readonly config: string;
  readonly configFrom: 'head' | 'base';
  readonly comment: boolean;
  readonly review: boolean;
  readonly commentKey: string;
  readonly sarifFile: string;
}

const MAX_COMMENT_KEY_LENGTH = 100;

/** Returns the first of `choices` if the input is empty, which a workflow expression can produce. */
function readChoiceInput<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
  const value = getInput(name);
  const choice = value === '' ? choices[0] : choices.find((candidate) => candidate === value.toLowerCase());
  if (choice === undefined)
    throw new CheckError(`The input ${name} is ${value}, but must be one of ${choices.join(', ')}.`);
  return choice;
}

const readBooleanInput = (name: string): boolean => readChoiceInput(name, ['true', 'false']) === 'true';

export function readInputs(eventName: string): ActionInputs {
  const paths = getMultilineInput('paths').filter(Boolean);
  const commentKey = getInput('comment-key');
  if (commentKey.length > MAX_COMMENT_KEY_LENGTH)
    throw new CheckError(
      `The input comment-key has ${commentKey.length} characters, but the maximum is ${MAX_COMMENT_KEY_LENGTH}.`,
    );
  return {
    token: getInput('github-token'),
    paths: paths.length > 0 ? paths : undefined,
    scope: readChoiceInput('scope', ['changed', 'all']),
    onlyNew: readBooleanInput('only-new'),
    failOn: readChoiceInput('fail-on', FAIL_LEVELS),
    config: joinPath('.', getInput('config') || DEFAULT_CONFIG_PATH),
    configFrom: readChoiceInput(
      'config-from',
      eventName === 'pull_request_target' ? ['base', 'head'] : ['head', 'base'],
    ),
    comment: readBooleanInput('comment'),
    review: readBooleanInput('review'),
    commentKey,
    sarifFile: getInput('sarif-file'),
  };
}
