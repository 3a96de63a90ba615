// An ESLint rule that keeps imports to the order in layers.js. Lazy and type-only ones count too.
import { statSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'
import { DOORS, LAYERS, WITH_ELECTRON } from './layers.js'

const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

/** The folders that lead to a file. One at the top of a process stands for itself. */
function placeOf(path, root) {
  const names = relative(root, path).split(sep)
  if (isFolder(path)) return names
  return names.length === 2 ? [names[0], names[1].split('.')[0]] : names.slice(0, -1)
}

const rankOf = (parent, name) => (LAYERS[parent] ?? []).findIndex((line) => line.split(' ').includes(name))

function faultBetween(from, to) {
  const door = DOORS[to.join('/')]
  if (door && ![door, to.join('/')].includes(from.join('/'))) return 'door'
  const fork = from.findIndex((name, depth) => name !== to[depth])
  if (fork < 0) return undefined
  const [ours, theirs] = [from, to].map((place) => rankOf(from.slice(0, fork).join('/'), place[fork]))
  return ours >= 0 && theirs > ours ? undefined : 'notBelow'
}

function mayImportPackage([process, part], name) {
  if (process === 'shared') return name === 'zod' || name === 'zod/mini'
  if (process === 'renderer') return name !== 'electron' && !name.startsWith('node:')
  return name !== 'electron' || WITH_ELECTRON.includes(part)
}

export const importsPointDown = {
  meta: {
    messages: {
      unlisted: 'Give {{from}} its place in build/config/layers.js.',
      notBelow: '{{to}} does not lie below {{from}} in build/config/layers.js.',
      door: '{{to}} is the door. Import the feature that it hands on to.',
      package: '{{from}} must not import {{to}}.',
    },
  },
  create(context) {
    const from = placeOf(context.filename, context.cwd)
    if (rankOf('', from[0]) < 0) return {}
    const report = (node, messageId, to) =>
      context.report({ node, messageId, data: { from: from.join('/'), to } })
    if (rankOf(from[0], from[1]) < 0) return { Program: (node) => report(node, 'unlisted') }

    function check({ source }) {
      const name = source?.value ?? source?.quasis?.[0].value.cooked
      if (typeof name !== 'string') return
      if (!name.startsWith('.')) {
        if (!mayImportPackage(from, name)) report(source, 'package', name)
        return
      }
      const to = placeOf(resolve(dirname(context.filename), name), context.cwd)
      const fault = faultBetween(from, to)
      if (fault) report(source, fault, to.join('/'))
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
