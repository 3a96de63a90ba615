/**
 * The languages on offer: those that CLDR gives an alphabet which fits on the keyboard, and that Electron can
 * name in every language of the interface. A second script follows the usual one.
 */
export const TAGS = `
  af ak am an ar as ast az az-Cyrl be bg bm bn br bs bs-Cyrl ca ceb ckb co cs cy da de doi dv ee el en eo es et
  eu fa fi fil fo fr fy ga gd gl gn gu ha haw he hi hr ht hu hy ia id ig is it ja jv ka kk km kn ko kok ku ky
  la lb lg ln lo lt lv mai mg mi mk ml mn mr ms mt my nb ne nl nn no nso ny oc om or pa pl ps pt qu rm ro ru rw
  sa sd si sk sl sn so sq sr sr-Latn st su sv sw ta te tg th ti tk tn to tr ts tt ug uk ur uz uz-Cyrl vi wa wo
  xh yi yo zu`
  .trim()
  .split(/\s+/)

/** Where CLDR's index is a set of headings for a directory, and not the alphabet in its order. */
export const WHOLE_KEYS: Record<string, string> = {
  ar: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى',
  gn: 'aãbcdeẽghiĩjklmnñoõprstuũvyỹ',
  ja: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん',
  ko: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ',
  la: 'abcdefghijklmnopqrstuvwxyz',
  mi: 'aeghikmnoprtuw',
  so: 'abcdefghijklmnoqrstuwxy',
  uz: 'abcdefghijklmnopqrstuvxyz',
  'uz-Cyrl': 'абвгдеёжзийклмнопрстуфхцчшъьэюяўқғҳ',
  th: 'กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาๅเแโใไฯ',
  to: 'aefghiklmnopstuv',
  ug: 'اەبپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيئ',
}

/** Marked letters that the language counts as its own, though CLDR's index lacks them. */
export const OWN_LETTERS: Record<string, string> = {
  'az-Cyrl': 'й',
  be: 'ў',
  bs: 'đ',
  ckb: 'ئ',
  eo: 'ŭ',
  mn: 'ё',
  nso: 'š',
  ny: 'ŵ',
  'sr-Latn': 'đ',
  wo: 'ñ',
  yo: 'ẹọṣ',
}

/** Accented letters that CLDR's index lists, though the alphabet does not. */
export const ACCENTS: Record<string, string> = { jv: 'âåéèêìòù', rm: 'àéèìòù' }

/** Letters of everyday words that CLDR's main set lacks. */
export const ALSO_WRITTEN: Record<string, string> = {
  la: 'āēīōū',
  nl: 'èê',
}

/** Symbols and obsolete letters that no alphabet chart has. A list that uses one gains its key. */
export const NOT_LETTERS = 'ॐૐੴऽঽઽಽゐヰゑヱ'
