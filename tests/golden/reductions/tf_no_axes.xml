<?xml version="1.0" encoding="UTF-8"?>
<net name="" version="11">
<layers>
<layer id="0" name="x:0" type="Parameter" version="opset1"><data shape="?,3,4" element_type="f32"/><output><port id="0" precision="FP32" names="x:0"><dim>-1</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="1" name="y:0/Result/Identity" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="y:0"><dim>-1</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="2" name="y:0/Result" type="Result" version="opset1" output_names="y:0"><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="2" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
