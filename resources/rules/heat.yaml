name: Thirsty weather
id: heat
kind: extra
about: On a hot day everyone needs twice the water. Emberwatch's own. It adds nothing on top of rules that already ask as much.

rulings:
  times: { name: Times the usual water on a hot day, why: Ours., usually: 2, from: 1, to: 9 }

needs:
  water: if(hot and water.need < times, times, 1)

examples:
  - name: A hot day, and a mild one
    trek:
      system: classic
      party: [{ id: ash }, { id: mule, kind: animal, needs: { water: 4 } }]
      stock: { water: 20 }
      days: [{ hot: true }, {}]
    expected:
      days: [{ stock: { water: 10 } }, { stock: { water: 5 } }]
  - name: Rules that already double the water do not have it doubled again
    trek:
      system: fifth-2014
      party: [{ id: ash, maxHp: 9 }]
      stock: { water: 20 }
      days: [{ hot: true }]
    expected:
      days: [{ stock: { water: 18 } }]
