import { wordSet } from "./words.ts";

/**
 * "Theo, where were you?" and "Tomorrow, where are you?" have one shape, so somebody who has not
 * spoken yet is recognised only by a common given name that is no ordinary word, or as a lexicon's `kin`.
 */
export const GIVEN_NAMES = wordSet(`
  aaron adam ahmed aisha alan alberto alejandro alex alexander ali alice amanda amelia amir amy ana
  andrea andreas andrew andy angela anna anne anthony antonio arjun arthur ava barbara ben benjamin
  beth bob brian bruno camille carla carlos carmen caroline catherine charles charlie charlotte chloe
  chris christina claire clara dan daniel dave david diana diego dmitri elena eli elizabeth ella
  emily emma eric erik ethan eva fatima felix fernando francesca gabriel george giulia greg hannah
  hans harry hassan helen henry hugo ian ibrahim ines irina isabel isabella ivan jack jacob jake
  james jane jason javier jeff jen jennifer jenny jess jessica jim joão joe john jonas jonathan jorge
  josé joseph josh juan julia julie karen kate katie kevin kim lars laura lauren lea lena leo liam
  linda lisa louis luca lucas lucia lucy luis luke manuel mara marco maria marie mario marta martin
  mary mateo matt matthew maya megan mia michael michelle miguel mike mohammed monica nadia natalia
  nathan nick nicolas nicole nina noah nora olga oliver olivia omar oscar pablo patrick paul paula
  pedro pete peter phil pierre priya rachel rafael rahul raj rebecca richard rob robert ryan sam
  samuel sandra sara sarah scott sean sebastian sergei simon sofia sophia sophie stefan stephen steve
  susan theo thomas tim tom tony victor yusuf zoe
  аня дима иван катя лена маша миша наташа оля саша сергей таня
  anja birgit finn jana julian klaus leon leonie lina lukas mila moritz paulina sabine tobias
  agnieszka ania bartek kasia kuba piotr tomek ayşe elif emre mehmet zeynep budi dewi putri siti
  daan femke sanne sem thijs alessandro chiara giovanni matteo javi lola pepe antoine manon`);
