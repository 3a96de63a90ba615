/** The BCP 47 tag for a tag or a POSIX locale such as `pt_BR` or `sr@latin`, if there is one. */
export function languageTag(locale: string): string | undefined {
  const [, base = '', modifier = ''] = /^([^.@]*)[^@]*(.*)/.exec(locale.trim().slice(0, 100)) ?? []
  try {
    const script = modifier.endsWith('latin') ? 'Latn' : undefined
    const parsed = new Intl.Locale(base.replaceAll('_', '-'), { script })
    // Longer codes are well formed but unassigned: they are names, such as "English".
    return /^[a-z]{2,3}(-|$)/.test(parsed.baseName) ? parsed.baseName : undefined
  } catch {
    return undefined
  }
}
