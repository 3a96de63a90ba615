// Tells two spellings of one word from two words. Nearness cannot: "grey / gray" is as near as "man / men".

/** Where spellings differ by a rule, what one of them is rewritten to. */
const RULES: [RegExp, string][] = [
  [/[ -]/g, ''],
  [/(?<=\p{L}{3})our/gu, 'or'],
  [/(?<=\p{L}{3}[iy])s(?=e|ing|ation)/gu, 'z'],
  [/(?<=\p{L}{2}[tb])re(?=s?$)/gu, 'er'],
  [/(?<=\p{L}{3})ence$/gu, 'ense'],
  [/(?<=\p{L}{3})ogue$/gu, 'og'],
  [/(?<=\p{L}{3}[ae])ll(?=ed|ing|er|or|ous)/gu, 'l'],
  [/(?<=\p{L})[ao]e(?=\p{L}{3})/gu, 'e'],
  [/(?<=dg)e(?=ment)/g, ''],
  [/ph/g, 'f'],
  [/(?<=\p{L}{2})î(?=t)/gu, 'i'],
]

/** Model-written: the common ones that follow no rule. */
const PAIRS = `grey gray,tyre tire,mum mom,mummy mommy,pyjamas pajamas,plough plow,mould mold,moustache mustache,
cosy cozy,programme program,aluminium aluminum,aeroplane airplane,jewellery jewelry,doughnut donut,yoghurt yogurt,
sceptical skeptical,cheque check,axe ax,disc disk,okay ok,odour odor,ageing aging,skilful skillful,fulfil fulfill,
enrol enroll,woollen woolen,learnt learned,spelt spelled,burnt burned,dreamt dreamed,enquire inquire,tsar czar,
omelette omelet,manoeuvre maneuver,adviser advisor,clé clef,oignon ognon,cuillère cuiller,événement évènement,
joghurt jogurt,friseur frisör,quizá quizás,méxico méjico`
const FIRST_OF_PAIR = new Map(
  PAIRS.split(',').map((pair) => {
    const [first = '', second = ''] = pair.trim().split(' ')
    return [second, first]
  }),
)

function usualSpelling(form: string): string {
  const words = form.toLowerCase().split(' ')
  const listed = words.map((word) => FIRST_OF_PAIR.get(word) ?? word).join(' ')
  return RULES.reduce((text, [pattern, usual]) => text.replace(pattern, usual), listed)
}

export const areOneWord = (forms: readonly string[]): boolean => new Set(forms.map(usualSpelling)).size === 1
