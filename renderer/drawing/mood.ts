export type Mood = 'happy' | 'calm' | 'unsure' | 'worried' | 'alarmed' | 'sheepish' | 'joyful'
