import { runCommand } from './command'

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

// The exit code is only set: `process.exit` would cut off output that a pipe has not yet taken.
void runCommand(process.argv.slice(2), {
  // npm runs scripts in the project's folder, and says here where it was called from.
  folder: process.env.INIT_CWD ?? process.cwd(),
  out: (line) => process.stdout.write(`${line}\n`),
  error: (line) => process.stderr.write(`${line}\n`),
}).then((exitCode) => (process.exitCode = exitCode))
