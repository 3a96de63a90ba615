// English words whose forms no ending gives. Model-written, and limited to everyday words.
const FAMILIES = `be am is are was were been,have has had,do did done,go went gone,say said,make made,take took taken,
come came,see saw seen,know knew known,get got gotten,give gave given,find found,think thought,tell told,feel felt,
leave left,bring brought,buy bought,catch caught,teach taught,fight fought,seek sought,begin began begun,keep kept,
hold held,write wrote written,stand stood,understand understood,meet met,run ran,pay paid,lay laid,sit sat,
speak spoke spoken,lead led,grow grew grown,lose lost,fall fell fallen,send sent,build built,draw drew drawn,
break broke broken,spend spent,rise rose risen,drive drove driven,wear wore worn,choose chose chosen,throw threw thrown,
eat ate eaten,drink drank drunk,sing sang sung,swim swam swum,ring rang rung,sink sank sunk,fly flew flown,
blow blew blown,sleep slept,sweep swept,creep crept,win won,ride rode ridden,hide hid hidden,bite bit bitten,
sell sold,feed fed,dig dug,hang hung,shake shook shaken,wake woke woken,steal stole stolen,freeze froze frozen,
forget forgot forgotten,tear tore torn,shine shone,shoot shot,slide slid,stick stuck,sting stung,swing swung,
spin spun,light lit,lend lent,bend bent,become became,man men,woman women,foot feet,tooth teeth,goose geese,mouse mice`

const families = FAMILIES.split(',').map((family) => family.trim().split(' '))

export const irregularForms = (word: string): string[] => families.find((forms) => forms.includes(word)) ?? []
