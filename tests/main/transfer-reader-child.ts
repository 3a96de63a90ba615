// Reads history files in a process whose memory is capped, and prints why each was refused.
import { readExport } from '../../electron/exchange/files/read-export'

for (const path of process.argv.slice(2)) {
  console.log(
    await readExport(path, () => undefined).then(
      () => 'read',
      ({ code }) => code,
    ),
  )
}
