<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="i" type="Parameter" version="opset1"><data shape="?" element_type="i64"/><output><port id="0" precision="I64" names="i"><dim>-1</dim></port></output></layer>
<layer id="1" name="w" type="Const" version="opset1"><data element_type="f32" shape="32,33" offset="0" size="4224"/><output><port id="0" precision="FP32"><dim>32</dim><dim>33</dim></port></output></layer>
<layer id="2" name="e/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="4224" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="e" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>32</dim><dim>33</dim></port><port id="1" precision="I64"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32" names="e"><dim>-1</dim><dim>33</dim></port></output></layer>
<layer id="4" name="t" type="Const" version="opset1"><data element_type="f32" shape="32,33" offset="0" size="4224"/><output><port id="0" precision="FP32"><dim>32</dim><dim>33</dim></port></output></layer>
<layer id="5" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>33</dim></port><port id="1" precision="FP32"><dim>32</dim><dim>33</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>32</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>32</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
