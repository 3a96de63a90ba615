// An ESLint rule that keeps imports to the order in layers.js. Lazy and type-only ones count too.
import { dirname, relative, resolve, sep } from 'node:path'
import { DOORS, LAYERS } from './layers.js'

/** Nothing, for a path outside the processes that have layers. */
function layerOf(path, root) {
  const [process, ...inside] = relative(root, path).split(sep)
  const names = LAYERS[process]
  if (!names) return undefined
  const [folder, subfolder] = inside.map((name) => name.split('.')[0])
  const name = names.includes(`${folder}/${subfolder}`) ? `${folder}/${subfolder}` : folder
  return { process, name: `${process}/${name}`, rank: names.indexOf(name) }
}

export const importsPointDown = {
  meta: {
    messages: {
      unlisted: 'Give {{from}} its place in build/config/layers.js.',
      upwards: '{{from}} lies below {{to}} in build/config/layers.js, and must not import it.',
      door: 'Only {{allowed}} imports {{to}}. Import the feature that it hands on to.',
    },
  },
  create(context) {
    const from = layerOf(context.filename, context.cwd)
    if (!from) return {}
    if (from.rank < 0)
      return { Program: (node) => context.report({ node, messageId: 'unlisted', data: { from: from.name } }) }

    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return
      const to = layerOf(resolve(dirname(context.filename), source.value), context.cwd)
      if (to?.process !== from.process || to.name === from.name || to.rank < 0) return
      const data = { from: from.name, to: to.name, allowed: DOORS[to.name]?.join(', ') }
      if (DOORS[to.name]?.includes(from.name) === false)
        context.report({ node: source, messageId: 'door', data })
      else if (to.rank < from.rank) context.report({ node: source, messageId: 'upwards', data })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    }
  },
}
