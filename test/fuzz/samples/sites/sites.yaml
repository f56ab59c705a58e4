sites:
  pisa: &pisa
    name: "Pisa"
    bbox: [10.385, 43.715, 10.4, 43.725]
    timeZone: Europe/Rome
    viewWeight: 2
    hours: "Mo-Su 08:00-20:00"
    map: [ways.osm, buildings.osm]
    excludedPhotos: ["4410382907"]
    sights:
      - { id: s-k3f9x, name: Leaning Tower, visit: 45m, at: [[43.723, 10.3966]] }
    spots:
      - { id: 8d02m, hidden: true, at: [43.7231, 10.3959] }
  piazza:
    <<: *pisa
    landmarks: null
