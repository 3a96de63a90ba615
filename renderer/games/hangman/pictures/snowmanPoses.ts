/** Where a part is: x and y from the middle of the snowman's foot, a turn in degrees, then width and height. */
export type Place = [x: number, y: number, turn?: number, width?: number, height?: number]

type Part = 'base' | 'chest' | 'head' | 'face' | 'scarf' | 'hat' | 'carrot' | 'leftArm' | 'rightArm'
export type Pose = Record<Part, Place>

const FRESH: Pose = {
  base: [0, -40, 0, 1.04, 0.88],
  chest: [0, -94, 0, 0.8, 0.7],
  head: [0, -146, 0, 0.68, 0.62],
  face: [0, -148],
  scarf: [0, -119],
  hat: [-2, -171, -6],
  carrot: [0, -143],
  leftArm: [-34, -100, 205],
  rightArm: [34, -100, -25],
}

export const CHEERING: Pose = {
  ...FRESH,
  leftArm: [-34, -102, 232],
  rightArm: [34, -102, -52],
  hat: [-5, -171, -12],
}

/** One pose per miss. Each drops or loses something, so that no two differ in height alone. */
const MELTING: Pose[] = [
  FRESH,
  {
    base: [0, -37, 0, 1.08, 0.82],
    chest: [0, -86, 0, 0.8, 0.66],
    head: [2, -135, 0, 0.68, 0.61],
    face: [2, -137, 3],
    scarf: [1, -108, 3],
    hat: [10, -160, 13],
    carrot: [2, -132, 6],
    leftArm: [-34, -90, 188],
    rightArm: [34, -90, 2],
  },
  {
    base: [0, -32, 0, 1.12, 0.72],
    chest: [2, -76, 4, 0.8, 0.6],
    head: [6, -121, 6, 0.67, 0.6],
    face: [6, -123, 7],
    scarf: [4, -95, 6],
    hat: [20, -143, 25],
    carrot: [6, -118, 12],
    leftArm: [-32, -80, 152],
    rightArm: [36, -76, 28],
  },
  {
    base: [0, -27, 0, 1.16, 0.62],
    chest: [-1, -63, -4, 0.78, 0.54],
    head: [-5, -105, -6, 0.66, 0.59],
    face: [-5, -107, -7],
    scarf: [-3, -79, -6],
    hat: [-19, -127, -26],
    carrot: [-4, -102, 8],
    leftArm: [-62, 2, 184],
    rightArm: [33, -66, 20],
  },
  {
    base: [0, -19, 0, 1.2, 0.46],
    chest: [-2, -46, -4, 0.78, 0.48],
    head: [-7, -84, -9, 0.65, 0.58],
    face: [-7, -86, -10],
    scarf: [-4, -58, -8],
    hat: [-26, -102, -38],
    carrot: [-6, -81, 10],
    leftArm: [-66, 2, 184],
    rightArm: [64, 6, 4],
  },
  {
    base: [0, -7, 0, 1.16, 0.24],
    chest: [0, -22, 0, 0.8, 0.44],
    head: [3, -60, 5, 0.65, 0.57],
    face: [3, -62, 6],
    scarf: [1, -35, 4],
    hat: [-76, -14, -14],
    carrot: [3, -57, 16],
    leftArm: [-70, 4, 184],
    rightArm: [68, 6, 4],
  },
  {
    base: [0, -2, 0, 0.5, 0],
    chest: [0, -4, 0, 0.94, 0.2],
    head: [0, -33, 0, 0.68, 0.55],
    face: [0, -35, -3],
    scarf: [0, -9],
    hat: [-74, -12, -14],
    carrot: [0, -30, 14],
    leftArm: [-72, 6, 184],
    rightArm: [70, 6, 4],
  },
  {
    base: [0, -2, 0, 0.5, 0],
    chest: [0, -2, 0, 0.5, 0],
    head: [0, -2, 0, 0.8, 0],
    face: [4, -4, 0, 1.25, 1.2],
    scarf: [68, -16, 8, 0.85, 0.8],
    hat: [-52, -20, -18],
    carrot: [4, 2, -4, 1.15, 1.15],
    leftArm: [-66, 10, 178],
    rightArm: [58, 16, 12],
  },
]

export const poseAt = (step: number): Pose => MELTING[step] ?? FRESH

export const toStyle = ([x, y, turn = 0, width = 1, height = 1]: Place) => ({
  transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${width}, ${height})`,
})
