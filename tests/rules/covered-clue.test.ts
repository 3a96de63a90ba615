import fc from 'fast-check'
import { expect, test } from 'vitest'
import { saysSomething, withoutWord } from '../../shared/language/covered-clue'

test.each([
  ['friend', 'Friends help a friend.', '____s help a ____.'],
  ['a', 'A cat is an animal', '____ cat is an animal'],
  ["don't", 'I don’t know', 'I ____ know'],
  ['c++', 'We write C++ (a lot)', 'We write ____ (a lot)'],
  ['carry', 'She carried the box.', 'She ____ the box.'],
  ['make', 'He is making what I made.', 'He is ____ what I ____.'],
  ['cry', 'The baby cried.', 'The baby ____.'],
  ['cried', 'Do not cry.', 'Do not ____.'],
  ['running', 'I run.', 'I ____.'],
  ['leaf', 'The leaves fall.', 'The ____ fall.'],
  ['to go', 'We went, and he is going to.', 'We ____, and he is ____ to.'],
  ['happy', 'Not unhappy', 'Not un____'],
  ['their', 'They left their hats there, by the door.', 'They left ____ hats there, by the door.'],
  ['le jardin', 'un beau jardin, le soir', 'un beau ____, le soir'],
  ["l'école", 'Une ECOLE', 'Une ____'],
  ['das Haus', 'Die Häuser', 'Die ____er'],
  ['machen', 'Gut gemacht!', 'Gut ____!'],
  ['dormir', 'Ella duerme.', 'Ella ____.'],
  ['(el/la) pianista', 'La casa de una pianista', 'La casa de una ____'],
  ['colo(u)r', 'Color or colour', '____ or ____'],
  ['grey / gray', 'A gray sky', 'A ____ sky'],
  ['соба́ка', 'Я вижу собаку и соба́к.', 'Я вижу ____ и ____.'],
  ['день', 'Три дня', 'Три ____'],
  ['кошка', 'Пять кошек', 'Пять ____'],
  ['писать', 'Я пишу.', 'Я ____.'],
  ['σκύλος', 'Βλέπω τον σκύλο.', 'Βλέπω τον ____.'],
  ['食べる', 'パンを食べました。', 'パンを____ました。'],
  ['書く', '手紙を書いた。', '手紙を____た。'],
  ['のむ', 'みずをのみます。', 'みずを____ます。'],
  ['猫（ねこ）', 'ネコがいる。', '____がいる。'],
  ['学校', '学生去学校。', '学生去____。'],
  ['睡觉', '他睡了一觉。', '他____了一____。'],
  ['학교', '학교에 가요.', '____에 가요.'],
  ['물', '물을 주세요.', '____을 주세요.'],
  ['먹다', '밥을 먹어요.', '밥을 ____.'],
  ['마시다', '물을 마셔요.', '물을 ____.'],
  ['كِتَاب', 'قرأت الكتاب والكتب', 'قرأت ____ ____'],
  ['مدرسة', 'هذه مدرستي', 'هذه ____'],
  ['بيت', 'في البَيْتِ', 'في ____'],
  ['מֶלֶךְ', 'והמלכים באו', '____ באו'],
  ['שֻׁלְחָן', 'על השולחן', 'על ____'],
  ['लड़का', 'दो लड़के', 'दो ____'],
  ['แมว', 'ฉันรักแมวมาก', 'ฉันรัก____มาก'],
])('%s is blanked in %j', (word, clue, covered) => {
  expect(withoutWord(clue, word)).toBe(covered)
})

test.each([
  ['cat', 'Not scatter, and no cut'],
  ['care', 'A car'],
  ['the', 'They went there'],
  ['there', 'Then the three met their friends'],
  ['an', 'Ants and bees'],
  ['', 'No word at all'],
  ['кот', 'Кто это?'],
  ['바다', '바람이 불어요'],
])('%j leaves %j alone', (word, clue) => {
  expect(withoutWord(clue, word)).toBe(clue)
})

test('a clue that was only its word says nothing', () => {
  const says = (clue) => saysSomething(withoutWord(clue, 'seven'))
  expect(['Seven!', '7', 'Seven days'].map(says)).toEqual([false, true, true])
})

test('no word is left standing in its clue', () => {
  const word = fc
    .constantFrom('abeéßİ', 'аейёь', 'οσςά', 'אבםמ', 'الكةأ', 'かがカ食る', '가각다하', 'किा', 'a(b)/ .+')
    .chain((signs) => fc.string({ unit: fc.constantFrom(...signs), minLength: 1, maxLength: 8 }))
    .filter((text) => /^\p{L}/u.test(text))
  fc.assert(
    fc.property(word, (text) => {
      expect(withoutWord(`1 ${text} 2`, text)).toBe('1 ____ 2')
    }),
  )
})

test('any text is taken', () => {
  const text = fc.string({ unit: 'binary', maxLength: 30 })
  fc.assert(fc.property(text, text, (clue, word) => typeof withoutWord(clue + word, word) === 'string'))
})

test('the longest clue and the oddest word take no time to speak of', () => {
  const started = performance.now()
  for (const word of ['a'.repeat(100), 'a(b/c)'.repeat(16), 'בוי'.repeat(33), 'ab '.repeat(33)])
    withoutWord(word.repeat(5), word)
  expect(performance.now() - started).toBeLessThan(2000)
})
