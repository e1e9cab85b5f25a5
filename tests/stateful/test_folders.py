"""`mo FOLDER`."""

import json
from string import ascii_lowercase

import onnx
import pytest

import mo
from mo.back import files
from mo.cli.main import run
from tests.oracles import CORE, noise, onnx_model
from tests.stateful.decoders import WORDS, Decoder
from tests.stateful.test_merged import merged

ENCODER = onnx_model("(float[B,E,4] x) => (y) { y = MatMul(x, w) }", w=noise(4, 16))


def export(folder, subfolder="", **models):
    (folder / subfolder).mkdir(parents=True)
    (folder / "config.json").write_text('{"model_type": "llama"}')
    (folder / "notes.md").write_text("not needed")
    for name, model in models.items():
        onnx.save(model, folder / subfolder / f"{name}.onnx")
    return folder


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("subfolder", ["", "onnx"])
def test_a_decoder_is_stateful_by_default(subfolder, tmp_path, monkeypatch, capsys):
    source = export(tmp_path / "llm", subfolder, model=Decoder().model())
    monkeypatch.chdir(tmp_path)
    assert run([str(source), "--verify"]) == 0
    assert "2 of 2 attention layers are fused" in capsys.readouterr().out
    assert names(tmp_path / "llm_openvino") == ["config.json", "openvino_model.bin", "openvino_model.xml"]
    assert CORE.read_model(tmp_path / "llm_openvino/openvino_model.xml").get_sinks()


def test_the_switch_may_come_before_the_folder_or_be_off(tmp_path):
    source = export(tmp_path / "llm", model=Decoder().model())
    for flags, is_stateful in ((["--stateful", str(source)], True), ([str(source), "--stateful=False"], False)):
        assert run([*flags, "-o", str(tmp_path / "ir")]) == 0
        assert bool(CORE.read_model(tmp_path / "ir/openvino_model.xml").get_sinks()) == is_stateful


def test_a_model_without_a_cache_is_plain_unless_state_is_asked_for(tmp_path):
    source = export(tmp_path / "bert", model=ENCODER)
    assert mo.convert_folder(source).models["openvino_model"].graph.meta.states is None
    with pytest.raises(mo.Error, match=r"model\.onnx: .*no key/value cache"):
        mo.convert_folder(source, stateful=True)


def test_an_encoder_and_a_decoder(tmp_path):
    source = export(tmp_path / "t5", encoder_model=ENCODER, decoder_model_merged=merged(), decoder_model=ENCODER)
    assert run([str(source), "-o", str(tmp_path / "ir"), "--output", "logits", "--verify"]) == 0
    parts = [f"openvino_{part}_model.{suffix}" for part in ("decoder", "encoder") for suffix in ("bin", "xml")]
    assert names(tmp_path / "ir") == ["config.json", *parts]


def test_the_encoder_gets_the_options_that_suit_any_model(tmp_path):
    source = export(tmp_path / "t5", encoder_model=ENCODER, decoder_model_merged=merged())
    folder = mo.convert_folder(source, rt_info="task=chat", keep_f32="all,logits", dump_passes=tmp_path / "dumps")
    folder.save(tmp_path / "ir")
    encoder = CORE.read_model(tmp_path / "ir/openvino_encoder_model.xml")
    assert encoder.get_rt_info(["task"]).astype(str) == "chat"
    assert encoder.get_rt_info(["mo_options", "keep_f32"]).astype(str) == "all"
    assert names(tmp_path / "dumps") == sorted(folder.models)


def test_the_source_folder_may_take_the_irs(tmp_path):
    source = export(tmp_path / "llm", model=Decoder().model())
    before = (source / "config.json").stat()
    mo.convert_folder(source).save(source)
    assert (source / "config.json").stat().st_ino == before.st_ino
    assert "openvino_model.xml" in names(source)


def test_a_failed_write_leaves_every_old_file(tmp_path, monkeypatch):
    source = export(tmp_path / "t5", encoder_model=ENCODER, decoder_model_merged=merged())
    mo.convert_folder(source).save(tmp_path / "ir")
    before, write_ir = contents(tmp_path / "ir"), files.write_ir

    def fail_on_the_decoder(graph, weights):
        if graph.sinks:
            raise OSError(28, "full")
        return write_ir(graph, weights)

    (source / "config.json").write_text("{}")
    monkeypatch.setattr(files, "write_ir", fail_on_the_decoder)
    with pytest.raises(mo.Error, match="the disk is full"):
        mo.convert_folder(source, compress_to_fp16=True).save(tmp_path / "ir")
    assert contents(tmp_path / "ir") == before


def test_refusals(tmp_path):
    source = export(tmp_path / "t5", encoder_model=ENCODER, decoder_model=ENCODER, decoder_with_past_model=ENCODER)
    with pytest.raises(mo.Error, match="has no decoder_model_merged"):
        mo.convert_folder(source)
    assert len(mo.convert_folder(source, stateful=False).models) == 3
    with pytest.raises(mo.Error, match="fixed names"):
        mo.convert_folder(source, model_name="mine")
    with pytest.raises(mo.Error, match=r"not a folder with a config\.json"):
        mo.convert_folder(tmp_path)


def test_models_whose_names_a_quantizer_has_extended(tmp_path):
    source = export(tmp_path / "t5", encoder_model_quantized=ENCODER, decoder_model_merged_quantized=merged())
    assert list(mo.convert_folder(source).models) == ["openvino_encoder_model", "openvino_decoder_model"]
    source = export(tmp_path / "llm", "onnx", model_q4=ENCODER, model_fp16=ENCODER)
    with pytest.raises(mo.Error, match=r"several variants \(_fp16, _q4\)"):
        mo.convert_folder(source)
    onnx.save(Decoder().model(), source / "onnx/model.onnx")
    assert mo.convert_folder(source).models["openvino_model"].graph.sinks


def test_other_files_named_after_a_model_make_no_export(tmp_path):
    source = export(tmp_path / "llm")
    for name in ("model_index.json", "model_weights.h5"):
        (source / name).write_text("{}")
    with pytest.raises(mo.Error, match="not a folder with"):
        mo.convert_folder(source)


def test_json_for_several_models_is_one_document(tmp_path, capsys):
    source = export(tmp_path / "t5", encoder_model=ENCODER, decoder_model_merged=merged())
    assert run([str(source), "-o", str(tmp_path / "ir"), "--verify", "--json"]) == 0
    verdicts = {name: found["passed"] for name, found in json.loads(capsys.readouterr().out).items()}
    assert verdicts == {"openvino_encoder_model": True, "openvino_decoder_model": True}


def test_a_cache_that_cannot_be_state_names_the_way_out(tmp_path):
    source = export(tmp_path / "llm", model=Decoder(edits={",P,": ",5,"}).model())
    with pytest.raises(mo.Error, match=r"cannot grow.*--stateful False"):
        mo.convert_folder(source)
    assert mo.convert_folder(source, stateful=False).models


def test_a_tokenizer_that_cannot_be_converted_is_a_warning(tmp_path):
    source = export(tmp_path / "llm", model=Decoder().model())
    (source / "tokenizer.json").write_text("damaged")
    (warning,) = mo.convert_folder(source).warnings
    assert "the tokenizer is not converted" in warning


@pytest.mark.genai
@pytest.mark.parametrize("window", [0, 3])
def test_openvino_genai_generates_the_originals_words(window, tmp_path):
    import numpy as np
    import openvino_genai
    import tokenizers

    decoder, letters = Decoder(kv_heads=2, masking="guard", window=window), [*ascii_lowercase[: WORDS - 1], "rs"]
    vocabulary = {letter: at for at, letter in enumerate(letters)}
    source = export(tmp_path / "llm", model=decoder.model())
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, [("r", "s")]))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    tokenizer.add_special_tokens(["<end>"])
    tokenizer.save(str(source / "tokenizer.json"))
    (source / "tokenizer_config.json").write_text(json.dumps({"eos_token": "<end>"}))
    (source / "generation_config.json").write_text("{}")
    converted = mo.convert_folder(source)
    assert converted.warnings == []
    converted.save(tmp_path / "ir")

    ids = [letters.index(letter) for letter in "badge"]
    for _ in range(6):
        ids.append(int(decoder.logits(np.array([ids]), np.ones((1, len(ids)), np.int64))[0, -1].argmax()))
    exact = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
    pipeline = openvino_genai.LLMPipeline(tmp_path / "ir", "CPU", **exact)
    assert pipeline.generate("badge", max_new_tokens=6, ignore_eos=True) == "".join(letters[at] for at in ids[5:])
    assert pipeline.get_tokenizer().encode(["bad", "b"]).attention_mask.data.tolist() == [[1, 1, 1], [0, 0, 1]]
