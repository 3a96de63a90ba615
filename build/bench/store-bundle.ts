import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'vite'

/** Makes one file of a script, so that a child process starts quickly and carries no compiler. */
export async function bundleScript(entry: string, outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'child.mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  })
  return join(outDir, 'child.mjs')
}

/** Runs such a script, and gives the figures that it prints. */
export const inChild = (script: string, ...args: string[]) =>
  JSON.parse(execFileSync(process.execPath, [script, ...args], { encoding: 'utf8' })) as Record<
    string,
    number
  >
