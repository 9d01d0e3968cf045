import { runAction } from './frontends/github/run-action.js';

process.exitCode = await runAction(process.env, process.cwd());
