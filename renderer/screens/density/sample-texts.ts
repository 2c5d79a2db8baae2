// Texts to try Density on. A language model wrote them, as their names say.

export const SAMPLE_TEXTS: [name: string, chosen: string, content: string][] = [
  [
    'Fable in English (model-written)',
    '',
    `The North Wind and the Sun could not agree which of them was the stronger. Just then a traveller came down the road in a warm cloak. They decided that whoever made him take it off would win. The Wind went first and blew with all his might. But the harder he blew, the tighter the man held his cloak. At last the Wind grew tired and gave up. Then the Sun came out from behind the clouds and shone gently on the road. The traveller soon felt warm and loosened his collar. Before long he took off the cloak and sat down under a tree. So the Wind had to admit that kindness does more than force.`,
  ],
  [
    'Fable in Spanish (model-written)',
    '',
    `El Viento del Norte y el Sol no se ponían de acuerdo sobre cuál de los dos era más fuerte. En ese momento bajaba por el camino un viajero con una capa de abrigo. Decidieron que ganaría quien le hiciera quitársela. El Viento empezó y sopló con todas sus fuerzas. Pero cuanto más soplaba, más se aferraba el hombre a su capa. Al final el Viento se cansó y se dio por vencido. Entonces el Sol salió de detrás de las nubes y brilló suavemente sobre el camino. El viajero pronto sintió calor y se aflojó el cuello. Poco después se quitó la capa y se sentó bajo un árbol. Así el Viento tuvo que reconocer que la amabilidad consigue más que la fuerza.`,
  ],
  [
    'Library rules (model-written)',
    '',
    `Admission to the reading room is conditional upon the presentation of valid identification. Registered readers are entitled to the simultaneous consultation of no more than five volumes. Applications for access to manuscripts shall be submitted in writing to the responsible curator. The reproduction of any material requires prior authorisation. Pens, food and drink are not allowed. Readers are liable for any damage resulting from negligence or intentional misuse. The administration reserves the right to suspend the privileges of any person in violation of these regulations. An appeal may be lodged within thirty days of notification. Please keep quiet.`,
  ],
];
