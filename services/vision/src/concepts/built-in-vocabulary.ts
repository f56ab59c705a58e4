// What the concept model can name. An entry is a label, or a label and the phrases that stand for it.

const PLACES_OF_WORSHIP = `
church: a church; a church tower
cathedral
church interior: the interior of a church; an altar
cloister
mosque
synagogue
temple: a temple; a buddhist temple; a hindu temple
pagoda
shrine: a shrine; a torii gate
cemetery: a cemetery; a tomb
stained glass: a stained glass window`;

const BUILDINGS = `
castle: a castle; a fortress
palace
historic building: a historic building; a town hall; an ornate facade
modern architecture: modern architecture; a glass building
skyscraper: skyscrapers
house: a house; a row of houses; a cottage; a half-timbered house
villa: a villa; a country mansion
apartment building
tower: a tower; a clock tower; a television tower
dome: the dome of a building
ruins: ancient ruins; an archaeological site
amphitheatre: a roman amphitheatre
pyramid
city wall: an old city wall
arch: a stone archway; a triumphal arch; a city gate
columns: classical columns; a colonnade
courtyard
door: a door
window: a window of a building
balcony
rooftops: rooftops
stairs: a staircase; outdoor steps
wall: a brick wall; a stone wall
fence: a fence; an iron gate
lighthouse
windmill
wind turbine
farm: a farm; a barn
factory: a factory; an industrial plant
abandoned building
construction site: a construction site; construction cranes
stadium
theatre: the inside of a theatre; an opera house
museum: a museum exhibit; an art gallery
library
interior: a room; a hall inside a building; an ornate palace room
ceiling: a decorated ceiling`;

const STREETS = `
street: a city street; a street in an old town; a residential street
alley: a narrow alley
square: a town square
village: a village; a hill town
cityscape: a view over a city; a view over a town
skyline: a city skyline
city at night: a city at night; a street at night
aerial view: an aerial view; a view from an airplane window
bridge
canal
harbour: a harbour; a marina
waterfront: a waterfront promenade
pier
fountain
road: a road; a highway
tunnel
car park: a parking lot
railway: railway tracks
station: a train station; a subway station
airport
market: a market; a market stall
christmas market
shop: a shop front; the inside of a shop; a shopping mall
cafe: a cafe; a cafe terrace
restaurant
pub: a pub; a bar
sign: a sign; a street sign; a plaque with an inscription
neon: neon signs
street lamp
phone box
bench
clock
flag
playground
swimming pool
amusement park: an amusement park; a carousel
ferris wheel`;

const ART = `
statue: a statue
sculpture: a modern sculpture; a stone carving
cannon
monument: a monument; a war memorial; an obelisk
street art: street art; graffiti; a mural
painting: a painting; a fresco
mosaic: a mosaic; decorative tiles
lanterns: lanterns
christmas lights: christmas lights; a christmas tree`;

const LAND_AND_WATER = `
park: a city park; a lawn with trees
garden: a garden; a formal garden
greenhouse
forest
tree: a tree; trees
palm tree: palm trees
path: a footpath; a hiking trail
countryside: the countryside; rolling hills
field: a field of crops
meadow: a meadow; grass
vineyard
rice terraces: rice terraces
mountain: mountains; snowy mountain peaks
valley
canyon
cliff
rocks: rocks; a rock formation
cave
volcano
geyser: a geyser; a hot spring
glacier: a glacier; an iceberg
desert: a desert; sand dunes
savanna
marsh
beach
coast: a rocky coast; a bay
sea: the sea; ocean waves
island
lake
pond
river: a river; a stream
waterfall
dam
underwater: a coral reef; an underwater scene`;

const SKY_AND_SEASONS = `
sunset: a sunset; a sunrise
sky: the sky; clouds
night sky: the night sky with stars
moon: the moon
aurora: the northern lights
rainbow
lightning: lightning
fog: a foggy landscape
rain: rain; raindrops
snow: snow; a snowy landscape
ice: ice and frost
autumn: autumn foliage
reflection: a reflection in water
fire: a fire; candles
fireworks: fireworks`;

const PLANTS_AND_ANIMALS = `
flower: a flower; flowers; a flower bed
blossom: a tree in blossom
plant: a plant; green leaves; a fern
cactus
mushroom
fruit: fruit; berries
bird: a bird; a songbird; a bird of prey; a pigeon; a parrot; a heron
gull: a seagull
duck: a duck; geese
swan
penguin
flamingo
butterfly
insect: an insect; a bee; a dragonfly
spider
fish: a fish; an aquarium
reptile: a lizard; a snake; a turtle; a crocodile
frog
dog
cat
horse
cow
sheep: sheep
goat
deer
fox
wolf
bear
squirrel
rabbit
monkey
elephant
giraffe
zebra
camel
big cat: a lion; a tiger; a leopard
seal: a seal; a sea lion
whale: a whale; a dolphin
wildlife: a wild animal; an animal in a zoo`;

const VEHICLES = `
boat: a boat; a sailing boat; a gondola
ship: a ship; a ferry
train: a train; a steam locomotive
tram
bus
car: a car; a classic car
truck: a truck; a tractor
motorcycle: a motorcycle; a scooter
bicycle
horse carriage
cable car
aircraft: an airplane; a helicopter
hot air balloon`;

const PEOPLE = `
people: people; a person; a group of people; people walking; children playing
portrait: a portrait of a person; a selfie; a woman posing; a man posing; a couple posing; friends posing; a child posing; a baby; a tourist posing for the camera
crowd
concert
street performer
parade: a parade; a carnival
festival
protest
wedding
party
sport: a sports match; runners in a race
hiking: people hiking
skiing: people skiing
surfing: a surfer
camping: a tent`;

/** With these, a photo of something else is not given the nearest word for a place. */
const THINGS = `
food: food; a meal on a plate; a cake
drink: a drink; a cup of coffee; a glass of beer
furniture: furniture
office: an office; a desk
electronics: a computer; a camera; a phone; an electronic device
machine: a machine; tools
toy
clothes: clothes; shoes
jewellery: jewellery
pottery: pottery
musical instrument
book: books
document: a printed document
map
drawing: a drawing; a logo
screenshot: a screenshot; a screenshot of a website; a screenshot of a phone app; text on a screen`;

export const BUILT_IN_VOCABULARY = [
  PLACES_OF_WORSHIP,
  BUILDINGS,
  STREETS,
  ART,
  LAND_AND_WATER,
  SKY_AND_SEASONS,
  PLANTS_AND_ANIMALS,
  VEHICLES,
  PEOPLE,
  THINGS,
].join('');

/** These win a close call, so that a house is not too readily an abandoned building. */
export const COMMON_LABELS = `
church, historic building, house, tower, interior, street, square, cityscape, bridge, sign, statue, park, garden, forest,
tree, countryside, mountain, beach, sea, lake, river, sunset, sky, snow, flower, plant, bird, boat, car, people,
portrait, food`;

/** An image that is most like these gets no label. */
export const NOTHING = [
  'a photo of an abstract pattern',
  'a photo of a texture',
  'a blank image',
  'a black image',
  'a plain colour background',
  'random noise',
];
